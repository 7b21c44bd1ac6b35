#include "core/model/metricid.h"

#include <QRegularExpression>

namespace clgauge::metric {
namespace {

std::optional<qint64> numberAfter(const QString& id, QStringView marker)
{
    const QStringView last = QStringView(id).mid(std::max<qsizetype>(id.lastIndexOf(u'.'), 0));
    if (!last.startsWith(marker))
        return std::nullopt;
    const qint64 number = last.mid(marker.size()).toLongLong();
    return number > 0 ? std::optional(number) : std::nullopt;
}

} // namespace

QString group(const QString& id)
{
    return id.left(id.indexOf(u'.'));
}

QString family(const QString& id)
{
    return vectorWidth(id) || sweepPoint(id) ? id.left(id.lastIndexOf(u'.')) : id;
}

QString routine(const QString& id)
{
    static const QRegularExpression layout(R"(\A(blas\.\wgem[mv])\.[nt]{1,2}\z)");
    const QRegularExpressionMatch match = layout.match(id);
    return match.hasMatch() ? match.captured(1) : id;
}

std::optional<int> vectorWidth(const QString& id)
{
    return numberAfter(id, u".x");
}

std::optional<qint64> sweepPoint(const QString& id)
{
    return isWithin(id, u"sweep") ? numberAfter(id, u".") : std::nullopt;
}

bool isWithin(QStringView id, QStringView prefix)
{
    return id.startsWith(prefix) && (id.size() == prefix.size() || id[prefix.size()] == u'.');
}

bool isWithinAny(QStringView id, const QStringList& prefixes)
{
    return std::ranges::any_of(prefixes, [&](const QString& prefix) { return isWithin(id, prefix); });
}

std::optional<QString> unmatched(const QStringList& prefixes, const QStringList& ids)
{
    for (const QString& prefix : prefixes) {
        if (std::ranges::none_of(ids, [&](const QString& id) { return isWithin(id, prefix); }))
            return prefix;
    }
    return std::nullopt;
}

QStringList listedIn(const QString& text)
{
    static const QRegularExpression separator(R"([,;\s]+)");
    return text.toLower().split(separator, Qt::SkipEmptyParts);
}

} // namespace clgauge::metric
