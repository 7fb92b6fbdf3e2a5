#include <two_swords/screens/moments.hpp>

#include "library/library.hpp"

#include <two_swords/audio/audio.hpp>
#include <two_swords/codec/gif.hpp>
#include <two_swords/platform/dated_name.hpp>
#include <two_swords/platform/safe_write.hpp>
#include <two_swords/screens/film.hpp>
#include <two_swords/text/error.hpp>
#include <two_swords/ui/context.hpp>
#include <two_swords/ui/notices.hpp>
#include <two_swords/ui/phrases.hpp>
#include <two_swords/ui/sharing.hpp>

#include <stdexcept>

namespace two_swords {

// Frames are drawn here, one at a time, since the game's art and fonts are not for sharing between threads. Seeking,
// encoding and writing are jobs.
class MomentSaver {
public:
    MomentSaver(Context& context, const Recording& recording, std::optional<Ticks> until)
        : context_{context}, options_{context.options},
          cueing_{background_of(context).start([recording, until] { return cue(recording, until); })} {}

    // The file, once it is written. Throws whatever a job threw.
    std::optional<std::filesystem::path> work() {
        if (auto cued = cueing_.take()) {
            Playback& playback = playback_.emplace(std::move(cued->playback));
            encode(film_.emplace(context_.gfx, context_.text, options_, playback, cued->stretch).shoot(0));
        } else if (const auto bytes = encoding_.take()) {
            film_.value().is_done() ? write() : encode(film_.value().shoot(*bytes));
        }
        return writing_.take();
    }

private:
    struct Cued {
        Playback playback;
        Stretch stretch;
    };

    static Cued cue(const Recording& recording, std::optional<Ticks> until) {
        Playback playback{recording};
        const Stretch stretch = moment_of(playback, until);
        Film::cue(playback, stretch);
        return {std::move(playback), stretch};
    }

    void encode(Film::Frame frame) {
        encoding_ = background_of(context_).start([writer = writer_, frame = std::move(frame)]() mutable {
            return writer->add(std::move(frame.pixels), frame.centiseconds);
        });
    }

    void write() {
        writing_ = background_of(context_).start(
            [writer = writer_, file = unused_dated_name(context_.folders.data / "moments", ".gif")] {
                write_file(file, writer->finish());
                return file;
            });
    }

    Context& context_;
    Options options_; // As they were, so that the views do not change part way through.
    std::optional<Playback> playback_;
    std::optional<Film> film_;
    std::shared_ptr<GifWriter> writer_ = std::make_shared<GifWriter>(Point{canvas.w, canvas.h}); // One job's at a time.
    Job<Cued> cueing_;
    Job<std::size_t> encoding_;
    Job<std::filesystem::path> writing_;
};

void save_moment(Context& context, const Recording& recording, std::optional<Ticks> until) {
    if (recording.length() == 0 || is_saving_moment(context)) {
        context.audio.play(Cue::refuse);
        return context.notices.post(recording.length() == 0 ? "Nothing happened to make a GIF of"
                                                            : "Still saving the last GIF",
                                    "ui/icon_hourglass");
    }
    library_of(context).moment = std::make_shared<MomentSaver>(context, recording, until);
    context.audio.play(Cue::confirm);
    context.notices.post("Saving a GIF…", "ui/icon_hourglass");
}

bool is_saving_moment(const Context& context) {
    return context.library && context.library->moment;
}

void work_on_moment(Context& context) {
    if (!is_saving_moment(context)) return;
    try {
        const auto file = context.library->moment->work();
        if (!file) return;
        present_picture(context, *file);
    } catch (const FileError& error) {
        context.notices.warn("The GIF " + error.cause());
    } catch (const std::runtime_error& error) {
        context.notices.warn(capitalised(error.what()));
    }
    context.library->moment.reset();
}

} // namespace two_swords
