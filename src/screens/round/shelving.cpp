#include "shelving.hpp"

#include "online/play/online_play.hpp"

#include <two_swords/replay/replay_shelf.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/notices.hpp>

namespace two_swords {

std::shared_ptr<const Recording> shelve_when_recorded(Context& context, RoundPlan& plan) {
    auto recorded = std::make_shared<Recording>();
    const bool is_borrowed = context.online && context.online->is_borrowing(); // A replay would hold the level.
    plan.on_recorded = [&context, recorded, is_borrowed](const Recording& recording) {
        *recorded = recording;
        try {
            if (recording.length() > 0 && !is_borrowed) shelve_replay(recording, context.folders);
        } catch (const FileError& error) {
            context.notices.warn("The round's replay " + error.cause());
        }
    };
    return recorded;
}

} // namespace two_swords
