import pytest

from tests.web.program import Program


@pytest.fixture
def new_program(server):
    programs = []

    def new(url=server.url, **options):
        programs.append(Program(url, **options))
        return programs[-1]

    yield new
    for program in programs:
        program.close()


@pytest.fixture
def ann(new_program):
    return new_program()


@pytest.fixture
def ben(new_program):
    return new_program()


@pytest.fixture
def nobody(new_program):
    return new_program(signs_up=False)
