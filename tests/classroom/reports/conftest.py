import pytest
from django.urls import reverse


@pytest.fixture
def look(client, teacher, classroom):
    """Opens a page as the teacher: the class's, unless it is `of` something else."""

    def get(name="dashboard", of=None, **query):
        client.force_login(teacher)
        return client.get(reverse(f"classroom:{name}", args=[(of or classroom).pk]), query)

    return get
