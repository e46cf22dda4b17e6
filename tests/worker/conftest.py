import pytest

from simplify_engine.formats.blocks import File
from webapp.letters.intake import take_in


@pytest.fixture
def upload(team, admin):
    def upload(*texts, **details):
        return take_in([File("brief.txt", text.encode()) for text in texts], team, admin.user, **details).letters

    return upload
