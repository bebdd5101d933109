bot-missing = Este servidor tiene mis comandos, pero no soy miembro, así que no puedo llevar partidas aquí. Alguien con el permiso Gestionar servidor puede añadirme con este enlace: { $link }
