button-retry = Reintentar desde aquí
