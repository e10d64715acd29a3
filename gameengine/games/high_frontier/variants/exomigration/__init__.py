"""The Exomigration modules (W): ten optional rules of Colonization."""
