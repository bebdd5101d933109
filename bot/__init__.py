"""The application: services, screens, delivery and the command line. Internal, apart from `bot.cli:main`."""
