#include "core/runner/opencl/inspection/elfcontents.h"

#include <gelf.h>

#include <memory>

namespace clgauge::opencl {
namespace {

QByteArray amdMetadataAmong(Elf_Data* notes)
{
    constexpr GElf_Word metadataNote = 32; // NT_AMDGPU_METADATA
    const auto* start = static_cast<const char*>(notes->d_buf);
    GElf_Nhdr note;
    std::size_t name = 0;
    std::size_t content = 0;
    for (std::size_t at = 0; (at = gelf_getnote(notes, at, &note, &name, &content)) > 0;) {
        if (note.n_type == metadataNote && QByteArrayView(start + name, note.n_namesz).startsWith("AMDGPU"))
            return QByteArray(start + content, note.n_descsz);
    }
    return {};
}

ElfContents contentsOfElf(QByteArray file)
{
    elf_version(EV_CURRENT);
    const std::unique_ptr<Elf, decltype(&elf_end)> elf(elf_memory(file.data(), file.size()), elf_end);
    ElfContents contents;
    std::size_t names = 0;
    if (elf_getshdrstrndx(elf.get(), &names) != 0)
        return contents;
    for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf.get(), section));) {
        GElf_Shdr header;
        Elf_Data* data = gelf_getshdr(section, &header) ? elf_getdata(section, nullptr) : nullptr;
        if (!data || !data->d_buf || data->d_size == 0)
            continue;
        if (header.sh_flags & SHF_EXECINSTR) {
            contents.executableSections[QString::fromUtf8(elf_strptr(elf.get(), names, header.sh_name))].append(
                static_cast<const char*>(data->d_buf), static_cast<qsizetype>(data->d_size));
        } else if (header.sh_type == SHT_NOTE) {
            contents.amdMetadata += amdMetadataAmong(data);
        }
    }
    return contents;
}

} // namespace

ElfContents ElfContents::firstIn(const QByteArray& bytes)
{
    for (qsizetype at = 0; (at = bytes.indexOf(ELFMAG, at)) >= 0; ++at) {
        if (ElfContents contents = contentsOfElf(bytes.sliced(at)); !contents.executableSections.isEmpty())
            return contents;
    }
    return {};
}

} // namespace clgauge::opencl
