"""Which engines draft a letter, and what each is told."""

from simplify_engine.engines.gpt import GptEngine
from simplify_engine.pipeline import Simplifier
from webapp.datasets.knowledge import knowledge_of
from webapp.engines.ledger import LetterLedger
from webapp.engines.models import LanguageModel
from webapp.jobs.models import Task
from webapp.letters.models import Letter


def drafting_tasks(letter: Letter) -> list[Task]:
    wanted = {Task.DRAFT: True, Task.GPT: letter.may_be_sent, Task.PIVOT: bool(letter.domain)}
    return [task for task, applies in wanted.items() if applies]


def simplifier_for(letter: Letter, task: str, wish: str = "") -> Simplifier:
    if task == Task.GPT:
        engine = GptEngine(
            "nl",
            knowledge_of(letter.team_id, sent_to=letter.sends_to),
            instructions=LanguageModel.current().instructions,
            ledger=LetterLedger(letter),
            wish=wish,
        )
        return Simplifier(
            [engine.for_letter([block.plain() for block in letter.blocks.all()])], knowledge=engine.knowledge
        )
    knowledge = knowledge_of(letter.team_id)
    if task == Task.PIVOT:
        from simplify_engine.engines.pivot import PivotEngine

        return Simplifier([PivotEngine("nl", knowledge, domain=letter.domain)], knowledge=knowledge)
    return Simplifier(knowledge=knowledge)
