"""Call a table's metadata by that name"""

from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.alter_column("tables", "desk", new_column_name="meta")
