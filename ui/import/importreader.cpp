#include "ui/import/importreader.h"

#include "core/formats/import/importer.h"
#include "core/model/error.h"
#include "core/model/files.h"

#include <QFileInfo>

namespace clgauge {
namespace {

ImportedSource importSource(const QString& name, const std::function<QByteArray()>& bytes)
{
    ImportedSource source{name};
    try {
        const Imported imported = importBytes(bytes());
        source.runs = imported.runs;
        source.skipped = imported.skipped;
    } catch (const Error& error) {
        source.skipped = {error.message()};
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
                sources << importSource(QFileInfo(path).fileName(), [&] { return readFile(path); });
        }
        return sources;
    });
}

void ImportReader::readText(const QString& text)
{
    start([text] { return QList{importSource(tr("Pasted text"), [&] { return text.toUtf8(); })}; });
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
