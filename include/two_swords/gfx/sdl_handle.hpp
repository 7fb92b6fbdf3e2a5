// Ownership of SDL's objects: SdlHandle<SDL_Texture, SDL_DestroyTexture>.
#pragma once

#include <memory>

namespace two_swords {

template <auto Destroy>
struct SdlDeleter {
    template <typename T>
    void operator()(T* object) const {
        Destroy(object);
    }
};

template <typename T, auto Destroy>
using SdlHandle = std::unique_ptr<T, SdlDeleter<Destroy>>;

} // namespace two_swords
