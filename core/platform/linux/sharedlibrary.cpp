#include "core/platform/sharedlibrary.h"

#include <QFileInfo>

#include <cstring>
#include <span>

#include <dlfcn.h>
#include <link.h>

namespace clgauge::platform {
namespace {

const link_map* linkMapOf(void* handle)
{
    link_map* map = nullptr;
    return handle && dlinfo(handle, RTLD_DI_LINKMAP, &map) == 0 ? map : nullptr;
}

QByteArray buildIdInNotes(QByteArrayView notes, qsizetype alignment)
{
    const auto aligned = [&](qsizetype offset) { return (offset + alignment - 1) / alignment * alignment; };
    ElfW(Nhdr) header{};
    constexpr qsizetype nameStart = sizeof header;
    while (notes.size() >= nameStart) {
        std::memcpy(&header, notes.data(), sizeof header);
        const qsizetype start = aligned(nameStart + header.n_namesz);
        if (start + header.n_descsz > notes.size())
            break;
        if (header.n_type == NT_GNU_BUILD_ID && notes.sliced(nameStart, header.n_namesz) == QByteArrayView("GNU", 4))
            return notes.sliced(start, header.n_descsz).toByteArray();
        notes = notes.sliced(std::min(notes.size(), aligned(start + header.n_descsz)));
    }
    return {};
}

QByteArray gnuBuildId(const link_map& library)
{
    struct Search {
        const link_map& library;
        QByteArray id;
    } search{library, {}};
    const auto visit = [](dl_phdr_info* object, size_t, void* data) {
        auto& [wanted, id] = *static_cast<Search*>(data);
        if (object->dlpi_addr != wanted.l_addr)
            return 0;
        for (const auto& segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): the dynamic linker gives addresses as integers.
            const auto* start = reinterpret_cast<const char*>(object->dlpi_addr + segment.p_vaddr);
            if (segment.p_type == PT_NOTE && id.isEmpty())
                id = buildIdInNotes({start, static_cast<qsizetype>(segment.p_memsz)}, segment.p_align == 8 ? 8 : 4);
        }
        return 1;
    };
    dl_iterate_phdr(visit, &search);
    return search.id;
}

} // namespace

SharedLibrary::SharedLibrary(const QString& name)
    : m_handle(dlopen(QFile::encodeName(name).constData(), RTLD_LAZY | RTLD_LOCAL))
    , m_loadError(m_handle ? QString() : QString::fromUtf8(dlerror()))
{
}

QString SharedLibrary::path() const
{
    const link_map* map = linkMapOf(m_handle);
    return map ? QFileInfo(QFile::decodeName(map->l_name)).canonicalFilePath() : QString();
}

QByteArray SharedLibrary::linkersBuildId() const
{
    const link_map* map = linkMapOf(m_handle);
    return map ? gnuBuildId(*map) : QByteArray();
}

void* SharedLibrary::resolve(const char* symbol) const
{
    return m_handle ? dlsym(m_handle, symbol) : nullptr;
}

bool isLoaded(const QString& name)
{
    return dlopen(QFile::encodeName(name).constData(), RTLD_LAZY | RTLD_NOLOAD) != nullptr;
}

QString libraryPathOf(QFunctionPointer function)
{
    Dl_info info{};
    dladdr(reinterpret_cast<void*>(function), &info);
    return QFileInfo(QFile::decodeName(info.dli_fname)).canonicalFilePath();
}

} // namespace clgauge::platform
