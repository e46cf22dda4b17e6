"""Which engines draft a letter, and what each is told."""

from simplify_engine.engines.gpt import GptEngine
from simplify_engine.engines.pivot import PivotEngine
from simplify_engine.engines.registry import DEFAULT_ENGINES
from simplify_engine.pipeline import Simplifier
from webapp.datasets.knowledge import knowledge_of
from webapp.engines.ledger import LetterLedger
from webapp.engines.models import LanguageModel
from webapp.glossary.knowledge import house_style_of
from webapp.jobs.models import Task
from webapp.letters.models import Letter


def drafting_tasks(letter: Letter) -> list[Task]:
    """Only the worker that sends needs to know the language model, so it has the last word on that task."""
    agreed = bool(letter.sends_to) and letter.sends_to == letter.team.sends_to
    wanted = {Task.DRAFT: True, Task.GPT: agreed, Task.PIVOT: bool(letter.domain)}
    return [task for task, applies in wanted.items() if applies]


def simplifier_for(letter: Letter, task: str, wish: str = "") -> Simplifier:
    if task == Task.PIVOT:  # It uses no pairs, so its worker need not hold any.
        knowledge = house_style_of(letter.team_id)
    else:
        knowledge = knowledge_of(letter.team_id, sent_to=letter.sends_to if task == Task.GPT else None)
    if task == Task.GPT:
        instructions, private = LanguageModel.current().instructions, letter.private_details()
        gpt = GptEngine(
            "nl", knowledge, instructions=instructions, ledger=LetterLedger(letter), wish=wish, private=private
        )
        return Simplifier([gpt], knowledge=knowledge)
    engines = [PivotEngine("nl", knowledge, domain=letter.domain)] if task == Task.PIVOT else DEFAULT_ENGINES
    return Simplifier(engines, knowledge=knowledge).for_letter([block.plain() for block in letter.blocks.all()])
