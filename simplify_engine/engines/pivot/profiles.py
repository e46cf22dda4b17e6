"""A domain is a profile: the models of its stages, and the words that they must leave alone."""

import json
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from simplify_engine.engines.pivot.configs import Config, read_config
from simplify_engine.errors import BadInput
from simplify_engine.i18n import gettext as _
from simplify_engine.models.store import model_dir
from simplify_engine.models.translator import translator
from simplify_engine.models.translator_install import install_translator
from simplify_engine.tables import DATA_DIR
from simplify_engine.text.parsing import Lang

DEFAULT_DOMAIN = "default"
DEFAULT_PROFILE = DATA_DIR / "pivot" / "default.toml"
ROLES = ("to_english", "simplify", "to_dutch", "direct")


@dataclass(frozen=True)
class Stage(Config):
    model: str
    """A name on Hugging Face, or a folder."""
    prefix: str = ""
    """Put before each sentence: T5's task, or a multilingual model's target tags."""

    def hypotheses(
        self, texts: Sequence[str], source: Lang, target: Lang, avoid: Collection[str] = ()
    ) -> list[list[str]]:
        prompts = [" ".join(f"{self.prefix} {text}".split()) for text in texts]
        return translator(Path(self.model)).translate(prompts, source, target, avoid=avoid)


@dataclass(frozen=True)
class Profile(Config):
    to_english: Stage | None = None
    simplify: Stage | None = None
    """Without it, the English lexical system and sentence splitting do the work."""
    to_dutch: Stage | None = None
    direct: Stage | None = None
    """One model from Dutch to simple Dutch, in place of the two translators."""
    glossary: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if bool(self.to_english) != bool(self.to_dutch) or (self.direct and self.to_english):
            raise BadInput(_("A profile has both to_english and to_dutch, or else direct."))

    @property
    def stages(self) -> dict[str, Stage]:
        return {role: getattr(self, role) for role in ROLES if getattr(self, role)}

    def with_models(self, locate: Callable[[str], Path | str]) -> "Profile":
        stages = {role: replace(stage, model=str(locate(stage.model))) for role, stage in self.stages.items()}
        return Profile(**stages, glossary=self.glossary)

    def installed(self) -> "Profile":
        """With each model fetched and converted."""
        return self.with_models(install_translator)

    def write(self, path: Path) -> None:
        settings: dict[str, object] = {"glossary": self.glossary}
        for role, stage in self.stages.items():
            settings |= {f"{role}.model": stage.model, f"{role}.prefix": stage.prefix}
        # JSON's strings and lists are TOML too. A worker may be reading, so the file is replaced whole.
        lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in settings.items() if value)
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".part")
        partial.write_text("".join(lines), encoding="utf-8")
        partial.replace(path)


def read_profile(path: Path) -> Profile:
    return read_config(path, Profile).with_models(lambda model: _beside(path, model))


def _beside(config: Path, model: str) -> str:
    """A folder that a file names is looked for from that file."""
    folder = config.parent / Path(model).expanduser()
    return str(folder.resolve()) if folder.is_dir() else model


def domains() -> list[str]:
    """The installed ones, the default first."""
    names = (path.stem for path in _profile_dir().glob("*.toml"))
    return sorted(names, key=lambda name: (name != DEFAULT_DOMAIN, name))


def domain_profile(domain: str) -> Profile | None:
    return read_profile(_profile_dir() / f"{domain}.toml") if domain in domains() else None


def install_domain(domain: str, profile: Profile) -> Profile:
    """The domain appears, or changes, only when all its models are ready."""
    path = _profile_dir() / f"{checked_name(domain)}.toml"
    installed = profile.installed()
    # A path within the model folder is kept relative, so that the folder can be moved or mounted elsewhere.
    installed.with_models(_from_profile_dir).write(path)
    return installed


def checked_name(name: str) -> str:
    """It becomes the name of a file."""
    if not re.fullmatch(r"\w[\w+-]{0,59}", name):
        raise BadInput(_("The name '{name}' may hold only letters, digits, + and -, 60 at most.").format(name=name))
    return name


def _profile_dir() -> Path:
    return model_dir() / "pivot"


def _from_profile_dir(model: str) -> Path:
    folder, root = Path(model).resolve(), model_dir().resolve()
    return ".." / folder.relative_to(root) if folder.is_relative_to(root) else folder
