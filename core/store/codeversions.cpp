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

QString CodeVersions::whyIncomplete(const CodeRecord& before, const CodeRecord& after, const CodeStore& store)
{
    for (const CodeFile& file : after.filesOf(CodeFile::Kind::Text) + before.filesOf(CodeFile::Kind::Text)) {
        if (!store.find(file.id))
            return store.whyNotFound(file.id);
    }
    return {};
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
    QString leftOut;
    QString reason = store.whyNotFound({});
    for (qsizetype run = 0; run < records.size(); ++run) {
        const CodeRecord& record = records[run];
        for (const CodeFile& file : record.filesOf(CodeFile::Kind::Text) + record.filesOf(CodeFile::Kind::Binary)) {
            const QString name = QString::number(run + 1) + u'.' + file.name;
            if (const auto content = store.find(file.id)) {
                files.insert(name, *content);
            } else {
                reason = store.whyNotFound(file.id);
                leftOut += safeFileName(name) + ": " + reason + u'\n';
            }
        }
    }
    if (files.isEmpty())
        throw Error(reason);
    if (!leftOut.isEmpty())
        files.insert("left-out.txt", leftOut.toUtf8());
    return writeNewFolder(parent, "clgauge-code-" + safeFileName(testId), files);
}

} // namespace clgauge
