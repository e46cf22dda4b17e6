import shutil

import pytest
from django.core.management import call_command

from simplify_engine.engines.pivot import PivotEngine, domains
from simplify_engine.engines.pivot.profiles import DEFAULT_PROFILE, domain_profile, install_domain, read_profile
from simplify_engine.errors import BadInput
from simplify_engine.knowledge import NO_KNOWLEDGE
from tests.translators import biased_marian

PROFILE = 'glossary = ["reële waarde"]\nto_english.model = "tiny"\nto_dutch = { model = "tiny", prefix = ">>nld<<" }\n'


@pytest.fixture(autouse=True)
def models(tmp_path, monkeypatch):
    monkeypatch.setenv("KLAARTAAL_MODEL_DIR", str(tmp_path / "models"))
    return tmp_path / "models"


@pytest.fixture
def profile(tmp_path):
    biased_marian(tmp_path / "tiny", {})
    (tmp_path / "profile.toml").write_text(PROFILE, encoding="utf-8-sig", newline="\r\n")
    return tmp_path / "profile.toml"


def remedy(lang="nl", domain=""):
    return PivotEngine(lang, NO_KNOWLEDGE, domain=domain).remedy()


def test_before_installing_dutch_names_the_command_and_english_needs_nothing():
    assert "install_pivot" in remedy() and "--domain zorg" in remedy(domain="zorg")
    assert (remedy("en"), domains()) == (None, [])


def test_the_default_is_opus_mt_around_our_own_english():
    models = {role: stage.model for role, stage in read_profile(DEFAULT_PROFILE).stages.items()}
    assert models == {"to_english": "Helsinki-NLP/opus-mt-nl-en", "to_dutch": "Helsinki-NLP/opus-mt-en-nl"}


def test_the_command_installs_a_domain(profile):
    call_command("install_pivot", profile, domain="afval")
    assert remedy(domain="afval") is None and remedy()
    call_command("install_pivot", profile)
    assert (domains(), remedy()) == (["default", "afval"], None)
    installed = domain_profile("afval")
    assert (installed.glossary, installed.to_dutch.prefix) == (("reële waarde",), ">>nld<<")


def test_the_model_folder_can_move_and_a_lost_model_is_named(profile, models, tmp_path, monkeypatch):
    install_domain("default", read_profile(profile))
    monkeypatch.setenv("KLAARTAAL_MODEL_DIR", str(moved := models.rename(tmp_path / "moved")))
    assert remedy() is None
    shutil.rmtree(next(moved.glob("tiny-*")))
    assert "ontbreekt" in remedy()


def test_a_failed_install_leaves_the_domain_as_it_was(profile, tmp_path):
    before = install_domain("default", read_profile(profile))
    profile.write_text(PROFILE.replace('to_english.model = "tiny"', 'to_english.model = "typo"'), encoding="utf-8")
    with pytest.raises(BadInput, match="typo"):
        install_domain("default", read_profile(profile))
    assert domain_profile("default") == before


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("to_english =", "geen geldige TOML"),
        ('direct.modle = "a"\ndirect.model = "a"', "onbekende instelling: direct.modle"),
        ('direct.prefix = "a"', "ontbreekt de instelling direct.model"),
        ('glossary = "bezwaar"', "verkeerde waarde voor glossary"),
        ('to_english.model = "a"', "to_english en to_dutch samen"),
    ],
)
def test_a_wrong_profile_names_its_cause(tmp_path, text, cause):
    (tmp_path / "profile.toml").write_text(text)
    with pytest.raises(BadInput, match=cause):
        read_profile(tmp_path / "profile.toml")


def test_a_domain_cannot_name_a_file_elsewhere(profile):
    with pytest.raises(BadInput, match="alleen letters"):
        install_domain("../elders", read_profile(profile))
    assert domain_profile("../../profile") is None
