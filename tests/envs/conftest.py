import pytest

import c3gym


@pytest.fixture(params=c3gym.ENV_IDS.values())
def env_id(request):
    return request.param
