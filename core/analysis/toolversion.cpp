#include "core/analysis/toolversion.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace clgauge {
namespace {

// The last number of a range stands for all the versions that begin with it.
bool startsAfter(const QString& range, const QString& other)
{
    const QVersionNumber start = range.endsWith(u"older") ? QVersionNumber() : QVersionNumber::fromString(range);
    const QVersionNumber end = QVersionNumber::fromString(other.section(u' ', other.endsWith(u"older") ? 0 : -1));
    return start > end && !end.isPrefixOf(start);
}

} // namespace

bool isVersionInferred(const Tool& tool)
{
    static const QRegularExpression release(R"(\Av?\d+\.\d+\.\d+\S*\z)");
    return !tool.isClgauge() && !release.match(tool.version).hasMatch();
}

bool mayBeSameVersion(const Tool& first, const Tool& second)
{
    if (!isVersionInferred(first) && !isVersionInferred(second))
        return first.version == second.version;
    return !startsAfter(first.version, second.version) && !startsAfter(second.version, first.version);
}

} // namespace clgauge
