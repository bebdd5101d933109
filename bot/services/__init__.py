"""Everything that changes state. Each service is a plain function that runs inside one transaction."""
