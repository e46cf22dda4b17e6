from pathlib import Path

import pytest

from simplify_engine.errors import BadInput
from simplify_engine.training.recipe import RECIPE_DIR, read_recipe

CORPUS = 'corpora.a = { source = "a.nl", target = "a.en" }\n'


@pytest.mark.parametrize("name", [path.stem for path in RECIPE_DIR.glob("*.toml")])
def test_our_recipes_use_every_model_that_they_train_and_no_other(name):
    recipe = read_recipe(Path(name))
    assert {stage.model for system in recipe.systems.values() for stage in system.stages.values()} == set(recipe.models)


@pytest.mark.parametrize(("name", "systems", "reduced"), [("municipal", 10, 500_000), ("medical", 11, 320_000)])
def test_table_2_has_a_system_for_each_row_and_for_its_figures_in_brackets(name, systems, reduced):
    recipe = read_recipe(Path(name))
    assert len(set(recipe.systems.values())) == systems and recipe.runs > 1
    assert [model.data[0].limit for key, model in recipe.models.items() if "reduced" in key] == [reduced] * 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('corpora.a.source = "a.nl"', "source en target samen"),
        (CORPUS + 'models.m.data = [{ corpus = "b" }]', "geen 'b'. Kies uit: a"),
        (CORPUS + 'models.m = { data = [{ corpus = "a" }], steps = 0 }', "models.m.steps"),
        (CORPUS + 'models.m = { data = [{ corpus = "a" }], width = 100 }', "models.m.width"),
        (CORPUS + 'models.m = { data = [{ corpus = "a" }], base = "m" }', "zijn eigen basis"),
        (CORPUS + 'systems."a/b".direct.model = "m"', "alleen letters"),
        (CORPUS + 'systems.s.direct.model = "typo"', "geen 'typo'"),
    ],
)
def test_a_wrong_recipe_is_refused_before_any_work(tmp_path, text, cause):
    (tmp_path / "recipe.toml").write_text(text)
    with pytest.raises(BadInput, match=cause):
        read_recipe(tmp_path / "recipe.toml")
