#include "core/diagnosis/ziparchive.h"

#include "core/model/error.h"
#include "core/store/newfolder.h"

#include <zip.h>

namespace clgauge {

QByteArray zipped(const QString& folder, const QMap<QString, QByteArray>& files)
{
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
    // Closing the archive would free its memory.
    zip_source_keep(memory.get());
    bool isWhole = true;
    for (const auto& [name, content] : files.asKeyValueRange()) {
        isWhole &= zip_file_add(archive, qUtf8Printable(folder + u'/' + safeFileName(name)),
                                zip_source_buffer(archive, content.constData(), content.size(), 0), ZIP_FL_OVERWRITE)
                   >= 0;
    }
    if (!isWhole || zip_close(archive) != 0) {
        const QString reason = zip_strerror(archive);
        zip_discard(archive);
        throw Error(reason);
    }
    zip_stat_t written{};
    zip_source_stat(memory.get(), &written);
    QByteArray bytes(static_cast<qsizetype>(written.size), '\0');
    zip_source_open(memory.get());
    zip_source_read(memory.get(), bytes.data(), written.size);
    zip_source_close(memory.get());
    return bytes;
}

} // namespace clgauge
