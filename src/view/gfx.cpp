#include <two_swords/view/gfx.hpp>

#include <stdexcept>

namespace two_swords {
namespace {

SDL_Rect to_sdl(Rect rect) {
    return {rect.x, rect.y, rect.w, rect.h};
}

template <typename T>
T* required(T* made) {
    if (!made) throw std::runtime_error{std::string{"cannot draw: "} + SDL_GetError()};
    return made;
}

Texture make_canvas(SDL_Renderer& renderer) {
    return Texture{
        required(SDL_CreateTexture(&renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, canvas.w, canvas.h))};
}

} // namespace

Rect fit_canvas(int width, int height, Scaling scaling) {
    const int whole = std::min(width / canvas.w, height / canvas.h);
    const int w = scaling == Scaling::whole && whole > 0 ? whole * canvas.w
                                                         : std::max(1, std::min(width, height * canvas.w / canvas.h));
    const int h = std::max(1, w * canvas.h / canvas.w);
    return {(width - w) / 2, (height - h) / 2, w, h};
}

Gfx::Gfx(SDL_Renderer& renderer, const Folders& folders) : renderer_{renderer}, folders_{folders}, sprites_{folders} {
    reset();
}

void Gfx::reset() {
    ++generation_;
    sheets_.clear();
    for (BorrowedSheet& sheet : borrowed_)
        sheet.textures = {};
    small_canvas_.reset();
    canvas_ = make_canvas(renderer_);
    begin_frame();
}

void Gfx::begin_frame() {
    SDL_SetRenderTarget(&renderer_, canvas_.get());
    set_clip(canvas);
}

void Gfx::present(Scaling scaling) {
    SDL_SetRenderTarget(&renderer_, nullptr);
    Rect output;
    SDL_GetRendererOutputSize(&renderer_, &output.w, &output.h);
    shown_at_ = fit_canvas(output.w, output.h, scaling);
    if (shown_at_ != output) {
        use_colour(0xff000000);
        SDL_RenderClear(&renderer_);
    }
    const SDL_Rect to = to_sdl(shown_at_);
    SDL_RenderCopy(&renderer_, canvas_.get(), nullptr, &to);
    SDL_RenderPresent(&renderer_);

    // On a dense display the window's coordinates are coarser than its pixels.
    if (SDL_Window* window = SDL_RenderGetWindow(&renderer_); window && !output.empty()) {
        Rect points;
        SDL_GetWindowSize(window, &points.w, &points.h);
        shown_at_ = {shown_at_.x * points.w / output.w, shown_at_.y * points.h / output.h,
                     std::max(1, shown_at_.w * points.w / output.w), std::max(1, shown_at_.h * points.h / output.h)};
    }
}

Image Gfx::capture() {
    if (SDL_GetRenderTarget(&renderer_) != canvas_.get()) begin_frame();
    Image image{canvas.w, canvas.h};
    SDL_RenderReadPixels(&renderer_, nullptr, SDL_PIXELFORMAT_ARGB8888, image.pixels.data(), canvas.w * 4);
    for (Colour& pixel : image.pixels)
        pixel = with_alpha(pixel, 255);
    return image;
}

Point Gfx::to_canvas(Point in_window) const {
    return {(in_window.x - shown_at_.x) * canvas.w / shown_at_.w, (in_window.y - shown_at_.y) * canvas.h / shown_at_.h};
}

Texture Gfx::upload(const Image& image, bool opaque) {
    Texture texture{required(SDL_CreateTexture(&renderer_, opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                                               SDL_TEXTUREACCESS_STREAMING, image.width, image.height))};
    SDL_UpdateTexture(texture.get(), nullptr, image.pixels.data(), image.width * 4);
    SDL_SetTextureBlendMode(texture.get(), opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    return texture;
}

Sprite Gfx::borrow(const std::shared_ptr<const Image>& image, Point origin) {
    auto slot = std::ranges::find(borrowed_, image, [](const BorrowedSheet& sheet) { return sheet.image.lock(); });
    if (slot == borrowed_.end()) {
        slot = std::ranges::find_if(borrowed_, [](const BorrowedSheet& sheet) { return sheet.image.expired(); });
        if (slot == borrowed_.end()) slot = borrowed_.emplace(slot);
        *slot = {image};
    }
    return {.sheet = -1 - static_cast<int>(slot - borrowed_.begin()), .first = image->bounds(), .origin = origin};
}

const Texture& Gfx::sheet_texture(int sheet, bool shape) {
    if (sheet >= static_cast<int>(sheets_.size())) sheets_.resize(sheet + 1);
    SheetTextures& textures = sheet < 0 ? borrowed_[-1 - sheet].textures : sheets_[sheet];
    Texture& texture = shape ? textures.shape : textures.plain;
    if (!texture) {
        Image image = sheet < 0 ? *borrowed_[-1 - sheet].image.lock() : sprites_.load_sheet_image(sheet);
        if (shape)
            for (Colour& pixel : image.pixels)
                pixel = with_alpha(white, alpha_of(pixel));
        texture = upload(image);
    }
    return texture;
}

void Gfx::draw(const Sprite& sprite, Point at, int frame, const Paint& paint) {
    const Rect to{at.x - sprite.origin.x * paint.scale, at.y - sprite.origin.y * paint.scale,
                  sprite.first.w * paint.scale, sprite.first.h * paint.scale};
    draw(sheet_texture(sprite.sheet, paint.silhouette), sprite.frame(frame), to, paint);
}

void Gfx::draw_part(const Sprite& sprite, int frame, Rect part, Rect to, const Paint& paint) {
    draw(sheet_texture(sprite.sheet, paint.silhouette), part.moved(sprite.frame(frame).corner()), to, paint);
}

void Gfx::draw(const Texture& texture, Rect from, Rect to, const Paint& paint) {
    if (intersection(to, clip_).empty()) return;
    const auto apply = [&](Colour tint, SDL_BlendMode mode) {
        SDL_SetTextureColorMod(texture.get(), red_of(tint), green_of(tint), blue_of(tint));
        SDL_SetTextureAlphaMod(texture.get(), alpha_of(tint));
        SDL_SetTextureBlendMode(texture.get(), mode);
    };
    const bool plain = paint.tint == white && !paint.additive;
    SDL_BlendMode usual = SDL_BLENDMODE_BLEND;
    if (!plain) {
        SDL_GetTextureBlendMode(texture.get(), &usual);
        apply(paint.tint, paint.additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    }
    const SDL_Rect source = to_sdl(from);
    const SDL_Rect target = to_sdl(to);
    SDL_RenderCopy(&renderer_, texture.get(), &source, &target);
    if (!plain) apply(white, usual);
}

void Gfx::use_colour(Colour colour) {
    SDL_SetRenderDrawBlendMode(&renderer_, alpha_of(colour) == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(&renderer_, red_of(colour), green_of(colour), blue_of(colour), alpha_of(colour));
}

void Gfx::fill(Rect area, Colour colour) {
    const Rect visible = intersection(area, clip_);
    if (visible.empty()) return;
    use_colour(colour);
    const SDL_Rect rect = to_sdl(visible);
    SDL_RenderFillRect(&renderer_, &rect);
}

void Gfx::outline(Rect area, Colour colour) {
    fill({area.x, area.y, area.w, 1}, colour);
    fill({area.x, area.bottom() - 1, area.w, 1}, colour);
    fill({area.x, area.y + 1, 1, area.h - 2}, colour);
    fill({area.right() - 1, area.y + 1, 1, area.h - 2}, colour);
}

void Gfx::line(Point from, Point to, Colour colour) {
    if (clip_.empty()) return;
    use_colour(colour);
    SDL_RenderDrawLine(&renderer_, from.x, from.y, to.x, to.y);
}

void Gfx::set_clip(Rect area) {
    clip_ = area;
    const SDL_Rect rect = to_sdl(area);
    SDL_RenderSetClipRect(&renderer_, area == canvas || area.empty() ? nullptr : &rect);
}

Magnifier::Magnifier(Gfx& gfx, Rect area, Point to, int zoom)
    : gfx_{gfx}, area_{area}, to_{to}, zoom_{zoom}, outer_{gfx.clip()} {
    if (!gfx.small_canvas_) gfx.small_canvas_ = make_canvas(gfx.renderer_);
    SDL_SetRenderTarget(&gfx.renderer_, gfx.small_canvas_.get());
    gfx.set_clip(area);
}

Magnifier::~Magnifier() {
    gfx_.begin_frame();
    gfx_.set_clip(outer_);
    // Cut to size here, since the software renderer clips a scaled copy by fractions of a pixel.
    const Rect shown = intersection({to_.x, to_.y, area_.w * zoom_, area_.h * zoom_}, outer_);
    const Rect part{(shown.x - to_.x) / zoom_, (shown.y - to_.y) / zoom_, shown.w / zoom_, shown.h / zoom_};
    gfx_.draw(gfx_.small_canvas_, part.moved(area_.corner()), {shown.x, shown.y, part.w * zoom_, part.h * zoom_});
}

Offscreen::Offscreen()
    : surface_{required(SDL_CreateRGBSurfaceWithFormat(0, canvas.w, canvas.h, 32, SDL_PIXELFORMAT_RGB888))},
      renderer_{required(SDL_CreateSoftwareRenderer(surface_.get()))} {}

} // namespace two_swords
