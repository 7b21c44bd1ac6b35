#include "core/diagnosis/installadvice.h"

#include "core/diagnosis/texts.h"

#include <QCoreApplication>

namespace clgauge {

QString withItsPackage(platform::Installable driver, const QString& root)
{
    constexpr std::array names{"Mesa Rusticl", "PoCL",          "Intel Compute Runtime",
                               "ROCm OpenCL",  "NVIDIA OpenCL", "NVIDIA Vulkan",
                               "Mesa RADV",    "Mesa ANV",      "Mesa NVK",
                               "Mesa lavapipe"};
    QString name = names.at(static_cast<std::size_t>(driver));
    const auto package = platform::packageFor(driver, root);
    if (!package)
        return name;
    if (package->name.isEmpty())
        return DiagnosisText::tr("%1 (from its makers: this distribution has no package)").arg(name);
    if (package->repository.isEmpty())
        return DiagnosisText::tr("%1 (package %2)").arg(name, package->name);
    return DiagnosisText::tr("%1 (package %2, from the %3 repository)").arg(name, package->name, package->repository);
}

} // namespace clgauge
