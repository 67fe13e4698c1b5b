"""Each game's stage, loaded when it is first needed."""

from importlib import import_module
from typing import Any

from scenes.table.stage import Stage

AnyStage = Stage[Any, Any, Any]


def stage_type(game: str) -> type[AnyStage]:
    stage: type[AnyStage] = import_module(f"scenes.{game}.stage").STAGE
    return stage
