## Posting in chats that do not have the bot

chat-cannot-post-from-here = Desde aquí no puedo escribir en el chat de la partida. Pulsa **Mi mano** allí y pondré la mesa al día y avisaré a quien le toque.
chat-answer-was-private = Este servidor solo te muestra mis respuestas a ti, así que nadie más ha visto esto. La mesa se pondrá al día cuando otra persona pulse **Mi mano**.
refusal-answers-are-private = Este servidor solo te muestra mis respuestas a ti, así que nadie vería una mesa aquí. Un moderador puede permitir **Usar aplicaciones externas**, o puedes usar `/jugar` en un mensaje directo o en un grupo.
chat-blocked-by-automod = Hecho, pero el AutoMod de este servidor no me deja mostrarlo. Lo intentaré de nuevo cuando alguien pulse un botón.
refusal-blocked-by-automod = El AutoMod de este servidor ha bloqueado la mesa, así que no la he abierto. Habla con un moderador, o usa `/jugar` en un mensaje directo o en un grupo.
