#include <two_swords/platform/charsets.hpp>

#include "wide_text.hpp"

#include <mlang.h>
#include <objbase.h>
#include <oleauto.h>

namespace two_swords {
namespace {

// IID_IMultiLanguage, which MinGW's libraries lack.
constexpr IID multi_language_id{0x275c23e1, 0x3747, 0x11d0, {0x9f, 0xea, 0x00, 0xaa, 0x00, 0x3f, 0x86, 0x46}};

std::optional<UINT> code_page_named(const std::string& encoding) {
    const bool has_started_com = SUCCEEDED(CoInitializeEx(nullptr, COINIT_MULTITHREADED));
    std::optional<UINT> code_page;
    IMultiLanguage* names = nullptr;
    if (SUCCEEDED(CoCreateInstance(CLSID_CMultiLanguage, nullptr, CLSCTX_INPROC_SERVER, multi_language_id,
                                   reinterpret_cast<void**>(&names)))) {
        BSTR name = SysAllocString(widened(encoding).c_str());
        if (MIMECSETINFO found{}; SUCCEEDED(names->GetCharsetInfo(name, &found))) code_page = found.uiInternetEncoding;
        SysFreeString(name);
        names->Release();
    }
    if (has_started_com) CoUninitialize();
    return code_page;
}

} // namespace

std::optional<std::string> converted_to_utf8(std::string_view bytes, const std::string& encoding) {
    const std::optional<UINT> code_page = code_page_named(encoding);
    const std::wstring wide = code_page ? widened(bytes, *code_page, MB_ERR_INVALID_CHARS) : L"";
    return wide.empty() ? std::nullopt : std::optional{narrowed(wide)};
}

} // namespace two_swords
