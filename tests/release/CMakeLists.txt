foreach(group Samples OddProject Options Depfiles Unity Projects)
  add_test(NAME Release.${group}
           COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/compare.py $<TARGET_FILE:flipsheet> ${group})
  set_tests_properties(Release.${group} PROPERTIES LABELS release TIMEOUT 900)
endforeach()
