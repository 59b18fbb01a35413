"""The fields that the bot reads from Telegram's updates.

The library's own classes take longer to build than the rest of a command takes to run, and they
refuse a whole message if it lacks a field that the bot does not need.
"""

from datetime import datetime

from pydantic import AliasChoices, BaseModel, Field
from telegram.constants import MessageAttachmentType


class TelegramUser(BaseModel):
    id: int
    first_name: str = ""
    last_name: str = ""
    username: str | None = None
    language_code: str | None = None


class TelegramChat(BaseModel):
    id: int
    type: str


class Entity(BaseModel):
    offset: int  # in UTF-16 units, as is the length
    length: int
    user: TelegramUser | None = None  # of a mention of someone who has no username


class InlineButton(BaseModel):
    callback_data: str | None = None


class InlineKeyboard(BaseModel):
    inline_keyboard: tuple[list[InlineButton], ...] = ()


class Message(BaseModel):
    message_id: int
    date: datetime
    chat: TelegramChat
    sender: TelegramUser | None = Field(None, alias="from")
    sender_chat: TelegramChat | None = None
    text: str = ""
    entities: tuple[Entity, ...] = ()
    caption: str = ""
    photo: object = None
    attachment: object = Field(None, validation_alias=AliasChoices(*MessageAttachmentType))
    edit_date: datetime | None = None
    reply_to_message: "Message | None" = None
    reply_markup: InlineKeyboard | None = None
    message_thread_id: int | None = None
    is_topic_message: bool = False
    is_automatic_forward: bool = False
    via_bot: object = None
    left_chat_member: TelegramUser | None = None
    migrate_to_chat_id: int | None = None
    migrate_from_chat_id: int | None = None

    @property
    def is_editable(self) -> bool:
        """Whether the bot can edit this message. A deleted or very old one comes with no date."""
        return self.date.timestamp() > 0


class Press(BaseModel):
    id: str
    sender: TelegramUser = Field(alias="from")
    data: str | None = None
    message: Message | None = None
    inline_message_id: str | None = None
