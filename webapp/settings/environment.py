from pathlib import Path

import environ
from platformdirs import user_data_path

env = environ.Env()

DATA_DIR = Path(env.str("KLAARTAAL_DATA_DIR", "") or user_data_path("klaartaal")).expanduser().resolve()
