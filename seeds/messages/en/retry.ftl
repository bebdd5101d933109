button-retry = Try again from here
