"""A strict loopback stand-in for Discord."""

from .driver import User
from .errors import DriverError, Violation
from .interactions import Interaction
from .message import Attachment, Control, Message
from .model import Channel, Guild, Role
from .process import BotProcess
from .server import Server

__all__ = [
    "Attachment",
    "BotProcess",
    "Channel",
    "Control",
    "DriverError",
    "Guild",
    "Interaction",
    "Message",
    "Role",
    "Server",
    "User",
    "Violation",
]
