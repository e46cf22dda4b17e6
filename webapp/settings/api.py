"""How often one account may call the API."""

from webapp.settings.environment import env

API_CALLS_PER_MINUTE = {
    "letters": env.int("KLAARTAAL_API_CALLS_PER_MINUTE", 1200),
    "texts": env.int("KLAARTAAL_API_TEXTS_PER_MINUTE", 600),
}
