from typing import Any

from drf_spectacular.openapi import AutoSchema

_REFUSAL = {
    "description": "Refused. `detail` says why; a fault in a field is listed under that field's name.",
    "content": {"application/json": {"schema": {"type": "object", "properties": {"detail": {"type": "string"}}}}},
}


class Schema(AutoSchema):
    def _is_list_view(self, serializer: Any = None) -> bool:
        """Lists are described by their envelope, never as bare arrays."""
        return False

    def get_operation_id(self) -> str:
        return f"{self.method.lower()}_{type(self.view).__name__.removesuffix('View')}"

    def get_summary(self) -> str:
        return self.get_description().partition("\n")[0]

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            operation["responses"]["4XX"] = _REFUSAL
        return operation
