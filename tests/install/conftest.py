from tests.support.installed import installed_command, wheel

__all__ = ["installed_command", "wheel"]
