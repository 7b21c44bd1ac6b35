#include "core/store/codeversions.h"

#include "core/analysis/textdifference.h"
#include "core/model/error.h"
#include "core/model/text.h"
#include "core/store/newfolder.h"

namespace clgauge {
namespace {

QList<CodeVersions::Listing> listingsOf(const CodeRecord& record, const CodeStore& store)
{
    QList<CodeVersions::Listing> listings;
    for (const CodeFile& file : record.filesOf(CodeFile::Kind::Text)) {
        if (const auto content = store.find(file.id))
            listings.append({oneLine(file.name, 80), QString::fromUtf8(*content)});
    }
    return listings;
}

} // namespace

QList<CodeVersions> CodeVersions::of(const CodeRecord& before, const CodeRecord& after, const CodeStore& store)
{
    QList<Listing> earlier = listingsOf(before, store);
    QList<CodeVersions> pairs;
    for (const Listing& listing : listingsOf(after, store)) {
        const auto namesake = std::ranges::find(earlier, listing.name, &Listing::name);
        pairs.append({.after = listing});
        if (namesake != earlier.end())
            pairs.last().before = earlier.takeAt(namesake - earlier.begin());
    }
    for (CodeVersions& pair : pairs) {
        if (!pair.before && !earlier.isEmpty())
            pair.before = earlier.takeFirst();
    }
    for (const Listing& listing : std::as_const(earlier))
        pairs.append({.before = listing});
    return pairs;
}

QString CodeVersions::difference() const
{
    if (!before || !after)
        return {};
    const QString hunks = unifiedDifference(before->text, after->text);
    return hunks.isEmpty() ? hunks : "--- before." + before->name + "\n+++ after." + after->name + u'\n' + hunks;
}

QString saveGeneratedCode(const QList<CodeRecord>& records, const CodeStore& store, const QString& parent,
                          const QString& testId)
{
    QMap<QString, QByteArray> files;
    for (qsizetype run = 0; run < records.size(); ++run) {
        const CodeRecord& record = records[run];
        for (const CodeFile& file : record.filesOf(CodeFile::Kind::Text) + record.filesOf(CodeFile::Kind::Binary)) {
            if (const auto content = store.find(file.id))
                files.insert(QString::number(run + 1) + u'.' + file.name, *content);
        }
    }
    if (files.isEmpty())
        throw Error(QCoreApplication::translate("CodeView", "A run's code is only on the computer that measured it."));
    return writeNewFolder(parent, "clgauge-code-" + safeFileName(testId), files);
}

} // namespace clgauge
