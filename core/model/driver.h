#pragma once

#include "core/model/api.h"
#include "core/model/ids.h"

#include <QJsonObject>
#include <QMap>
#include <QVersionNumber>

namespace clgauge {

using Environment = QMap<QString, QString>;

struct Driver {
    QString version;
    QString buildId; // Of the library, in hexadecimal: builds share version strings.
    QString library;
    QString package; // "pocl-opencl-icd 3.1-3", where known.
    QString name; // Given by the user.
    bool added = false; // Named by "Add driver" or --driver, rather than installed.
    Environment environment; // Set for this driver alone.
    Api api = Api::OpenCl;
    QJsonObject unknown;

    // Without the "Mesa " that its Vulkan drivers put first, and that some tools do not print.
    QString bareVersion() const;
    // The first number in it, to sort by.
    QVersionNumber versionNumber() const;

    bool isSameBuild(const Driver& other) const;

    // The same build with the same variables of its own.
    bool isSameSetup(const Driver& other) const { return isSameBuild(other) && environment == other.environment; }

    // Equal for one setup, except that a driver without a build id has a key of its own.
    DriverKey setupKey() const;
};

} // namespace clgauge
