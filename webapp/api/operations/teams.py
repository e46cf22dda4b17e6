from ninja import Router

from simplify_engine.engines.gpt import destination
from simplify_engine.engines.pivot import domains
from webapp.accounts.access import Request
from webapp.api.shapes import Shape

router = Router()


class Team(Shape):
    """A department. Its letters, glossary and approved sentences are its own."""

    id: int
    name: str
    second_reader: bool
    """Whether a letter's ready-to-send copy is held back until a second person has approved it."""
    may_send_to: str | None
    """The host of the language model, if an admin allows this team to use it."""


class Teams(Shape):
    results: list[Team]
    domains: list[str]
    """The domains that are installed for drafts by way of English."""


@router.get("/teams", response=Teams, summary="List the account's teams")
def list_teams(request: Request) -> Teams:
    host = destination()
    teams = [
        Team(
            id=team.pk,
            name=team.name,
            second_reader=team.second_reader,
            may_send_to=host if team.sends_to == host else None,
        )
        for team in request.user.visible_teams()
    ]
    return Teams(results=teams, domains=domains())
