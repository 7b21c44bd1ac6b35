#pragma once

#include "core/model/driver.h"

#include <QProcessEnvironment>

namespace clgauge {

enum class IcdFlaw {
    None,
    StrayWhitespace, // We can use it, but loaders cannot.
    ByteOrderMark, // Likewise.
    Malformed,
    Empty,
    Unreadable,
};

// A driver as it is known before it is loaded. Finding one reads text only.
struct DriverSource {
    QString icdPath; // An .icd file or a manifest. Empty if the library was named directly.
    QString library; // A path, or a name for the dynamic linker to find.
    IcdFlaw flaw = IcdFlaw::None;
    QString addedAs; // The path that the user gave; empty for an installed driver.
    QString name;
    Environment environment;
    Api api = Api::OpenCl;

    bool isAdded() const { return !addedAs.isEmpty(); }
    // The user's name for it, or that of its file.
    QString title() const;
    bool operator==(const DriverSource&) const = default;
};

// A driver that the user names, without installing it.
struct AddedDriver {
    QString path; // An .icd file, a manifest, a library, an install prefix or an unpacked package.
    QString name;
    Environment environment;

    // Takes NAME=VALUE. Throws an Error for anything else.
    void setVariable(const QString& assignment);
};

// Those that a loader would find, honouring OCL_ICD_VENDORS, OPENCL_VENDOR_PATH and OCL_ICD_FILENAMES.
QList<DriverSource> installedDrivers(const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());

// The APIs that this build can measure, OpenCL first.
QList<Api> builtApis();
QList<DriverSource> installedDriversOf(const QList<Api>& apis);

// OpenCL's come first. Throws an Error if there is no driver at the path.
QList<DriverSource> driversAt(const AddedDriver& added);

} // namespace clgauge
