from tests.access.viewers import EVERYONE

ROUTES = {
    "healthz": EVERYONE,
    "set-language": EVERYONE,
    "manifest": EVERYONE,
}
