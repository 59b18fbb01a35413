from bot.chat.messages import Chat
from bot.storage.database import Session


async def depart(db: Session, chat: Chat, account: str) -> None:
    pass
