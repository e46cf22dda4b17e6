"""Settings come from the environment; docs/settings.md lists them. Importing this package writes nothing."""

# ruff: noqa: F403
from webapp.settings.accounts import *
from webapp.settings.api import *
from webapp.settings.environment import *
from webapp.settings.privacy import *
from webapp.settings.security import *
from webapp.settings.services import *
from webapp.settings.site import *
