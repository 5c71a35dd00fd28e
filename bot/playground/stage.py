from bot.playground.simulated_discord import buttons as buttons
from bot.playground.simulated_discord import is_board as is_board
