#include "core/model/program.h"

#include "core/model/metricid.h"

#include <QRegularExpression>

namespace clgauge::program {

QString idPart(const QString& text, qsizetype maxLength)
{
    static const QRegularExpression others("[^a-z0-9_]+");
    static const QRegularExpression edges("^-|-$");
    const QString part = text.toLower().replace(others, "-").left(maxLength).remove(edges);
    // A last part such as "x264" would pass for a vector's width.
    return part.isEmpty() || metric::vectorWidth(u'.' + part) ? part + u'_' : part;
}

QString timeId(const QString& name)
{
    return "program." + name + ".time";
}

QString figureId(const QString& name, const QString& what)
{
    return "program." + name + ".figure." + idPart(what);
}

QString kernelId(const QString& name, const QString& kernel)
{
    return "program." + name + ".kernel." + idPart(kernel);
}

QString nameOf(const QString& id)
{
    return id.startsWith(u"program.") ? id.section(u'.', 1, 1) : QString();
}

bool isKernel(const QString& id)
{
    return id.startsWith(u"program.") && id.section(u'.', 2, 2) == u"kernel";
}

bool isFollower(const QString& id)
{
    return testOf(id) != id;
}

QString testOf(const QString& id)
{
    const QString name = nameOf(id);
    return name.isEmpty() ? id : timeId(name);
}

} // namespace clgauge::program
