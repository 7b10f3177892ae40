from tests.access.viewers import EVERYONE

ROUTES = {
    "healthz": EVERYONE,
    "manifest": EVERYONE,
}
