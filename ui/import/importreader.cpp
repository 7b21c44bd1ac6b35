#include "ui/import/importreader.h"

#include "core/formats/import/importer.h"
#include "core/model/error.h"

#include <QFileInfo>

namespace clgauge {
namespace {

ImportedSource importSource(const QString& name, const std::function<Imported()>& read, const QString& path = {})
{
    ImportedSource source{name};
    try {
        const Imported imported = read();
        source.runs = imported.runs;
        source.skipped = imported.skipped;
    } catch (const Error& error) {
        const QString named = path + ": ";
        source.skipped = {error.message().mid(error.message().startsWith(named) ? named.size() : 0)};
    }
    for (QString& sentence : source.skipped)
        sentence = QStringLiteral("%1: %2").arg(name, sentence);
    return source;
}

} // namespace

ImportReader::ImportReader()
{
    m_pool.setMaxThreadCount(1);
}

ImportReader::~ImportReader()
{
    m_isClosing = true;
    m_pool.clear();
    m_pool.waitForDone();
}

void ImportReader::readPath(const QString& fileOrFolder)
{
    start([this, fileOrFolder] {
        QList<ImportedSource> sources;
        for (const QString& path : filesToImport(fileOrFolder)) {
            if (!m_isClosing)
                sources << importSource(
                    QFileInfo(path).fileName(), [&] { return importFile(path); }, path);
        }
        return sources;
    });
}

void ImportReader::readText(const QString& text)
{
    start([text] { return QList{importSource(tr("Pasted text"), [&] { return importBytes(text.toUtf8()); })}; });
}

void ImportReader::start(const std::function<QList<ImportedSource>()>& work)
{
    ++m_pending;
    m_pool.start([this, work] {
        QList<ImportedSource> sources;
        try {
            sources = work();
        } catch (const Error& error) {
            sources = {{.skipped = {error.message()}}};
        }
        QMetaObject::invokeMethod(this, [this, sources] {
            --m_pending;
            emit read(sources);
        });
    });
}

} // namespace clgauge
