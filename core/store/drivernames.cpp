#include "core/store/drivernames.h"

#include "core/model/error.h"
#include "core/store/texts.h"

#include <QCoreApplication>
#include <QSettings>

namespace clgauge {

QString givenNameOf(const Driver& driver)
{
    return QSettings().value("driverNames").toMap().value(driver.setupKey().text).toString();
}

void giveName(const Driver& driver, const QString& name)
{
    QSettings settings;
    QVariantMap names = settings.value("driverNames").toMap();
    names.insert(driver.setupKey().text, name);
    settings.setValue("driverNames", names);
    settings.sync();
    if (settings.status() == QSettings::AccessError)
        throw Error(StoreText::tr("The name cannot be saved in %1.").arg(settings.fileName()));
}

} // namespace clgauge
