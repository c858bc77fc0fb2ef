//! Carries the plan out to a chat, and its reply back to the game.

use ivyholm_game::{Command, Game, words};
use ivyholm_keeper::{chat, proposal};

/// The command for the game to carry out, which for a good reply is its proposal.
pub(crate) fn mediate(command: Command, game: &mut Game) -> Command {
    let (sea, index) = (game.sea(), game.sea().current());
    match &command {
        Command::WritePrompt => game.show_prompt(chat::prompt(sea, index)),
        Command::Answer(reply) => {
            let is_open = sea.may_take_turn(index).map_err(|error| words::refusal(sea, &error));
            match is_open.and_then(|()| chat::read(sea, index, reply)) {
                Ok(chat::Answer { orders, is_cut }) => {
                    let proposal = proposal(sea, index, orders);
                    if is_cut {
                        game.remark(words::answer_cut());
                    }
                    return proposal.map_or(command, Command::Propose);
                }
                Err(why) => game.refuse_answer(why),
            }
        }
        _ => {}
    }
    command
}
