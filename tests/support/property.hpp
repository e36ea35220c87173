#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

namespace flipsheet::test {

// Checks a RapidCheck property with a fixed seed, so that every run tries the same cases.
template <class Property>
void checkProperty(const Property& property, int cases = 200) {
    rc::detail::TestParams params;
    params.seed = 20261225;
    params.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
    if (result.template is<rc::detail::SuccessResult>()) return;
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    ADD_FAILURE() << message.str();
}

}  // namespace flipsheet::test
