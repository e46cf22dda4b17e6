"""How often one account may call the API."""

from webapp.settings import reading

API_CALLS_PER_MINUTE = {
    "letters": reading.number("KLAARTAAL_API_CALLS_PER_MINUTE", 1200),
    "texts": reading.number("KLAARTAAL_API_TEXTS_PER_MINUTE", 600),
}
