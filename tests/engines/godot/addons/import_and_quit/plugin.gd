# The editor's own --quit does not wait for the thread that finds the images.
tool
extends EditorPlugin

func _enter_tree():
	get_editor_interface().get_resource_filesystem().connect("resources_reimported", self, "_quit")

func _quit(_paths):
	get_tree().quit()
